#include "vision/module/network.hpp"

#include <sodium.h>
#include <xnnpack.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <limits>
#include <map>

#include "vision/module/tflite.hpp"

namespace sg::vision {
namespace {

using tflite::Code;

constexpr std::uintmax_t largest_model = 16U << 20U;
// XNNPACK's kernels read a little beyond a tensor's end.
constexpr std::size_t slack = XNN_EXTRA_BYTES / sizeof(float);

void require(xnn_status status) {
    if (status != xnn_status_success)
        throw std::runtime_error("XNNPACK cannot run the hand models here (status " + std::to_string(status) +
                                 ")");
}

struct Limits {
    float low = -std::numeric_limits<float>::infinity();
    float high = std::numeric_limits<float>::infinity();
};

// Returns the output limits of the activation function that is fused into this operator.
Limits limits_of(const tflite::Operator& step, int field) {
    constexpr std::uint8_t relu = 1;
    constexpr std::uint8_t relu6 = 3;
    const auto activation = step.option<std::uint8_t>(field);
    if (activation == relu6) return {0, 6};
    return activation == relu ? Limits{.low = 0} : Limits{};
}

// Defines a convolution or a pooling operator. The options of both begin with the padding and the two
// strides.
xnn_status define_window(xnn_subgraph_t net, const tflite::Graph& graph, const tflite::Operator& step) {
    const std::vector<std::uint32_t>& in = step.inputs;
    const std::uint32_t flags = step.option<std::uint8_t>(0) == 0 ? XNN_FLAG_TENSORFLOW_SAME_PADDING : 0;
    const auto across = step.option<std::uint32_t>(1);
    const auto down = step.option<std::uint32_t>(2);
    if (step.code == Code::MaxPool) {
        const auto [low, high] = limits_of(step, 5);
        return xnn_define_max_pooling_2d(net, 0, 0, 0, 0, step.option<std::uint32_t>(4),
                                         step.option<std::uint32_t>(3), down, across, 1, 1, low, high, in[0],
                                         step.output, flags);
    }
    const std::vector<std::size_t>& filter = graph.tensors[in[1]].shape;
    const auto height = static_cast<std::uint32_t>(filter[1]);
    const auto width = static_cast<std::uint32_t>(filter[2]);
    if (step.code == Code::Convolve) {
        const auto [low, high] = limits_of(step, 3);
        return xnn_define_convolution_2d(net, 0, 0, 0, 0, height, width, down, across, 1, 1, 1, filter[3],
                                         filter[0], low, high, in[0], in[1], in[2], step.output, flags);
    }
    const auto [low, high] = limits_of(step, 4);
    return xnn_define_depthwise_convolution_2d(net, 0, 0, 0, 0, height, width, down, across, 1, 1, 1,
                                               filter[3], low, high, in[0], in[1], in[2], step.output, flags);
}

xnn_status define_pad(xnn_subgraph_t net, const tflite::Graph& graph, const tflite::Operator& step) {
    const std::vector<float>& pairs = graph.tensors[step.inputs[1]].constant;
    std::array<std::size_t, XNN_MAX_TENSOR_DIMS> before{};
    std::array<std::size_t, XNN_MAX_TENSOR_DIMS> after{};
    for (std::size_t axis = 0; 2 * axis < pairs.size(); ++axis) {
        before.at(axis) = static_cast<std::size_t>(pairs[2 * axis]);
        after.at(axis) = static_cast<std::size_t>(pairs[2 * axis + 1]);
    }
    return xnn_define_static_constant_pad(net, before.data(), after.data(), 0, step.inputs[0], step.output,
                                          0);
}

// Debian 13's XNNPACK deprecates four of these calls, but Debian 12's lacks their replacements.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
xnn_status define_operator(xnn_subgraph_t net, const tflite::Graph& graph, const tflite::Operator& step) {
    const std::vector<std::uint32_t>& in = step.inputs;
    const std::uint32_t out = step.output;
    const std::vector<std::size_t>& shape = graph.tensors[out].shape;
    const Limits none;
    switch (step.code) {
        case Code::Convolve:
        case Code::ConvolveDepthwise:
        case Code::MaxPool: return define_window(net, graph, step);
        case Code::Pad: return define_pad(net, graph, step);
        case Code::Add:
            return xnn_define_add2(net, limits_of(step, 0).low, limits_of(step, 0).high, in[0], in[1], out,
                                   0);
        case Code::FullyConnect:
            return xnn_define_fully_connected(net, limits_of(step, 0).low, limits_of(step, 0).high, in[0],
                                              in[1], in[2], out, 0);
        case Code::Logistic: return xnn_define_sigmoid(net, in[0], out, 0);
        case Code::Prelu: return xnn_define_prelu(net, in[0], in[1], out, 0);
        case Code::Mean: return xnn_define_global_average_pooling_2d(net, none.low, none.high, in[0], out, 0);
        case Code::Reshape: return xnn_define_static_reshape(net, shape.size(), shape.data(), in[0], out, 0);
        case Code::Resize:
            return xnn_define_static_resize_bilinear_2d(net, shape[1], shape[2], in[0], out, 0);
        case Code::Concatenate: return xnn_status_success;  // see `lay_out`
        default: return xnn_status_unsupported_parameter;
    }
}
#pragma GCC diagnostic pop

class XnnNetwork final : public Network {
public:
    explicit XnnNetwork(tflite::Graph graph) : graph_(std::move(graph)) {
        require(xnn_initialize(nullptr));
        xnn_subgraph_t made = nullptr;
        require(xnn_create_subgraph(static_cast<std::uint32_t>(graph_.tensors.size()), 0, &made));
        const std::unique_ptr<xnn_subgraph, decltype(&xnn_delete_subgraph)> net(made, xnn_delete_subgraph);
        const std::vector<xnn_external_value> external = lay_out();
        for (std::uint32_t id = 0; id < graph_.tensors.size(); ++id)
            define_tensor(made, id, std::ranges::count(external, id, &xnn_external_value::id) > 0);
        for (const tflite::Operator& step : graph_.operators) require(define_operator(made, graph_, step));

        xnn_runtime_t runtime = nullptr;
        require(xnn_create_runtime_v2(made, nullptr, 0, &runtime));
        runtime_.reset(runtime);
        require(xnn_setup_runtime(runtime, external.size(), external.data()));
    }

    Outputs run(std::span<const float> input) override {
        if (input.size() != graph_.tensors[graph_.input].size())
            throw std::invalid_argument("the input does not fit the model");
        std::ranges::copy(input, buffers_[graph_.input].begin());
        require(xnn_invoke_runtime(runtime_.get()));
        Outputs outputs;
        for (const std::uint32_t id : graph_.outputs)
            outputs.emplace_back(buffers_[id].data(), graph_.tensors[id].size());
        return outputs;
    }

private:
    // Assigns the input and output buffers. Debian 12's XNNPACK cannot concatenate, but the models only
    // concatenate their final outputs. So each piece is written straight to its place in the output buffer.
    std::vector<xnn_external_value> lay_out() {
        const auto buffer = [&](std::uint32_t id) {
            buffers_[id].resize(graph_.tensors[id].size() + slack);
            return buffers_[id].data();
        };
        std::vector<xnn_external_value> external{{graph_.input, buffer(graph_.input)}};
        for (const std::uint32_t id : graph_.outputs) {
            const tflite::Operator& last =
                *std::ranges::find(graph_.operators, id, &tflite::Operator::output);
            float* place = buffer(id);
            for (const std::uint32_t piece : last.code == Code::Concatenate ? last.inputs : std::vector{id}) {
                external.push_back({piece, place});
                place += graph_.tensors[piece].size();
            }
        }
        return external;
    }

    void define_tensor(xnn_subgraph_t net, std::uint32_t id, bool external) {
        tflite::Tensor& tensor = graph_.tensors[id];
        std::uint32_t flags = 0;
        if (external)
            flags = id == graph_.input ? XNN_VALUE_FLAG_EXTERNAL_INPUT : XNN_VALUE_FLAG_EXTERNAL_OUTPUT;
        const float* constant = tensor.constant.empty() ? nullptr : tensor.constant.data();
        std::uint32_t given = 0;
        require(xnn_define_tensor_value(net, xnn_datatype_fp32, tensor.shape.size(), tensor.shape.data(),
                                        constant, id, flags, &given));
    }

    tflite::Graph graph_;
    std::map<std::uint32_t, std::vector<float>> buffers_;
    std::unique_ptr<xnn_runtime, decltype(&xnn_delete_runtime)> runtime_{nullptr, xnn_delete_runtime};
};

std::string sha256_of(std::span<const std::uint8_t> bytes) {
    std::array<unsigned char, crypto_hash_sha256_BYTES> hash{};
    crypto_hash_sha256(hash.data(), bytes.data(), bytes.size());
    std::array<char, 2 * hash.size() + 1> hex{};
    return sodium_bin2hex(hex.data(), hex.size(), hash.data(), hash.size());
}

}  // namespace

std::unique_ptr<Network> load_network(const std::filesystem::path& file, std::string_view sha256) {
    const std::string remedy = "; get it with tools/play --with-camera";
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(file, error);
    std::ifstream stream;
    if (!error) stream.open(file, std::ios::binary);
    if (!stream.is_open())
        throw Failure(CameraFault::Kind::ModelMissing, file,
                      "the hand model is missing or unreadable" + remedy);
    std::vector<std::uint8_t> bytes(std::min(size, largest_model));
    stream.read(reinterpret_cast<char*>(bytes.data()), std::ssize(bytes));
    if (sha256_of(bytes) != sha256)
        throw Failure(CameraFault::Kind::ModelAltered, file, "the hand model has been altered" + remedy);
    return std::make_unique<XnnNetwork>(tflite::parse(bytes));
}

}  // namespace sg::vision
