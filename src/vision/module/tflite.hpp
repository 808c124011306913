// The parts of a TensorFlow Lite file that the hand models use.
#pragma once

#include <flatbuffers/flatbuffers.h>

#include <cstdint>
#include <span>
#include <vector>

namespace sg::vision::tflite {

// The numbers are those of TensorFlow Lite's schema.
enum class Code : std::uint8_t {
    Add = 0,
    Concatenate = 2,
    Convolve = 3,
    ConvolveDepthwise = 4,
    Dequantise = 6,
    FullyConnect = 9,
    Logistic = 14,
    MaxPool = 17,
    Reshape = 22,
    Resize = 23,
    Pad = 34,
    Mean = 40,
    Prelu = 54,
};

struct Tensor {
    std::vector<std::size_t> shape;
    std::vector<float> constant;  // converted to float; empty unless the tensor is a constant

    std::size_t size() const;
};

struct Operator {
    Code code = Code::Add;
    std::vector<std::uint32_t> inputs;
    std::uint32_t output = 0;
    const flatbuffers::Table* options = nullptr;

    // Returns the option at index `field` of this operator's schema table, or 0 if it is absent.
    template <typename Type>
    Type option(int field) const {
        const auto offset = flatbuffers::FieldIndexToOffset(static_cast<flatbuffers::voffset_t>(field));
        return options != nullptr ? options->GetField<Type>(offset, 0) : 0;
    }
};

struct Graph {
    std::vector<Tensor> tensors;
    std::vector<Operator> operators;  // Dequantise operators are already applied and removed
    std::uint32_t input = 0;
    std::vector<std::uint32_t> outputs;
};

// Parses a model without validating it, so check the file's hash first. The result points into `file`.
Graph parse(std::span<const std::uint8_t> file);

}  // namespace sg::vision::tflite
