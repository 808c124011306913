#include "vision/module/tflite.hpp"

#include <cmath>
#include <cstring>
#include <functional>
#include <numeric>

namespace sg::vision::tflite {
namespace {

using flatbuffers::FieldIndexToOffset;
using flatbuffers::Table;
using Tables = flatbuffers::Vector<flatbuffers::Offset<Table>>;

// Field indices in the TensorFlow Lite schema.
namespace field {
constexpr int model_codes = 1, model_graphs = 2, model_buffers = 4;
constexpr int graph_tensors = 0, graph_inputs = 1, graph_outputs = 2, graph_operators = 3;
constexpr int tensor_shape = 0, tensor_type = 1, tensor_buffer = 2;
constexpr int operator_code = 0, operator_inputs = 1, operator_outputs = 2, operator_options = 4;
constexpr int code_number = 0, buffer_bytes = 0;
}  // namespace field

enum class ValueType : std::uint8_t { Float, Half, Integer };

const Tables& tables(const Table& table, flatbuffers::voffset_t index) {
    return *table.GetPointer<const Tables*>(FieldIndexToOffset(index));
}

template <typename Type>
Type number(const Table& table, flatbuffers::voffset_t index) {
    return table.GetField<Type>(FieldIndexToOffset(index), 0);
}

template <typename Type>
std::span<const Type> numbers(const Table& table, flatbuffers::voffset_t index) {
    const auto* list = table.GetPointer<const flatbuffers::Vector<Type>*>(FieldIndexToOffset(index));
    return list != nullptr ? std::span(list->data(), list->size()) : std::span<const Type>{};
}

float from_half(std::uint16_t bits) {
    const int exponent = (bits >> 10) & 31;
    const auto fraction = static_cast<float>(bits & 1023);
    const float size = exponent == 0 ? std::ldexp(fraction, -24) : std::ldexp(1024 + fraction, exponent - 25);
    return (bits >> 15) != 0 ? -size : size;
}

template <typename Stored>
std::vector<float> widened(std::span<const std::uint8_t> bytes, auto widen) {
    std::vector<float> values(bytes.size() / sizeof(Stored));
    for (std::size_t index = 0; index < values.size(); ++index) {
        Stored stored{};
        std::memcpy(&stored, &bytes[index * sizeof(Stored)], sizeof(Stored));
        values[index] = static_cast<float>(widen(stored));
    }
    return values;
}

Tensor read_tensor(const Table& tensor, const Tables& buffers) {
    const auto shape = numbers<std::uint32_t>(tensor, field::tensor_shape);
    const Table& buffer = *buffers[number<std::uint32_t>(tensor, field::tensor_buffer)];
    const auto bytes = numbers<std::uint8_t>(buffer, field::buffer_bytes);
    Tensor read{.shape = {shape.begin(), shape.end()}};
    switch (ValueType{number<std::uint8_t>(tensor, field::tensor_type)}) {
        case ValueType::Float: read.constant = widened<float>(bytes, std::identity{}); break;
        case ValueType::Half: read.constant = widened<std::uint16_t>(bytes, from_half); break;
        case ValueType::Integer: read.constant = widened<std::int32_t>(bytes, std::identity{}); break;
    }
    return read;
}

Operator read_operator(const Table& step, const Tables& codes) {
    const Table& code = *codes[number<std::uint32_t>(step, field::operator_code)];
    const auto inputs = numbers<std::uint32_t>(step, field::operator_inputs);
    return {.code = Code{number<std::uint8_t>(code, field::code_number)},
            .inputs = {inputs.begin(), inputs.end()},
            .output = numbers<std::uint32_t>(step, field::operator_outputs)[0],
            .options = step.GetPointer<const Table*>(FieldIndexToOffset(field::operator_options))};
}

}  // namespace

std::size_t Tensor::size() const {
    return std::accumulate(shape.begin(), shape.end(), std::size_t{1}, std::multiplies{});
}

Graph parse(std::span<const std::uint8_t> file) {
    const Table& model = *flatbuffers::GetRoot<Table>(file.data());
    const Table& source = *tables(model, field::model_graphs)[0];
    const auto outputs = numbers<std::uint32_t>(source, field::graph_outputs);
    Graph graph{.input = numbers<std::uint32_t>(source, field::graph_inputs)[0],
                .outputs = {outputs.begin(), outputs.end()}};
    for (const Table* tensor : tables(source, field::graph_tensors))
        graph.tensors.push_back(read_tensor(*tensor, tables(model, field::model_buffers)));
    for (const Table* entry : tables(source, field::graph_operators)) {
        Operator step = read_operator(*entry, tables(model, field::model_codes));
        if (step.code == Code::Dequantise)
            graph.tensors[step.output].constant = std::move(graph.tensors[step.inputs[0]].constant);
        else
            graph.operators.push_back(std::move(step));
    }
    return graph;
}

}  // namespace sg::vision::tflite
