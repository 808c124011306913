// The three throws along the bottom, each with the key or button that makes it.
#pragma once

#include <optional>

#include "scenes/screen.hpp"

namespace sg {

class ThrowButtons {
public:
    explicit ThrowButtons(const Context& context) : context_(context) {}

    // The throw that this input makes, if any.
    std::optional<Throw> handle(const Input& input);
    void step() { lit_.step_toward(0); }
    void draw(Canvas& canvas) const;

private:
    const Context& context_;
    std::optional<Throw> hovered_;
    Throw pressed_ = Throw::Rock;
    Glide lit_{0, 5};
};

}  // namespace sg
