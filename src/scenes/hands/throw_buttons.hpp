// A button for each throw along the bottom, with its prompt. A large rule set also gets a wheel for the
// stick.
#pragma once

#include "core/duel/rule_set.hpp"
#include "scenes/screen.hpp"

namespace sg {

// The throw bound to this key or button, if any.
std::optional<Throw> throw_for(const Input& input, const RuleSet& rules);

class ThrowButtons {
public:
    ThrowButtons(const Context& context, SharedRules rules) : context_(context), rules_(std::move(rules)) {}

    // The throw that this input makes, if any.
    std::optional<Throw> handle(const Input& input);
    void step();
    // From 0 to 1.
    bool has_wheel() const { return rules_->size() > choices_a_bank; }
    float wheel_shown() const { return wheel_shown_.value(); }
    void draw(Canvas& canvas) const;
    // Returns the free corner to the right of the buttons.
    Rect corner() const;

private:
    Rect area_of(Throw thrown) const;
    void aim_at(Throw thrown);
    void draw_button(Canvas& canvas, Throw thrown) const;
    void draw_wheel(Canvas& canvas) const;

    const Context& context_;
    SharedRules rules_;
    std::optional<Throw> hovered_;
    Throw pressed_ = Throw::Rock;
    Throw aimed_ = Throw::Rock;
    float wheel_seconds_ = 0;  // until the wheel is hidden
    Glide wheel_shown_{0, 24};
    Glide lit_{0, 5};
};

}  // namespace sg
