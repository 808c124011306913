// Whether to draw with a GPU. Each port implements it.
#pragma once

namespace sg {

// Without a GPU, SDL would pick emulated OpenGL, which is several times slower than drawing in software.
bool has_gpu();

}  // namespace sg
