// A row of tabs at the top right, beside a screen's heading.
#pragma once

#include <string>
#include <vector>

#include "scenes/screen.hpp"

namespace sg {

class TabRow {
public:
    TabRow(const Context& context, std::vector<std::string> label_ids, float pitch, int first = 0)
        : context_(context),
          label_ids_(std::move(label_ids)),
          pitch_(pitch),
          current_(first),
          shown_(real(first)) {}

    int current() const { return current_; }
    // Returns whether the tab changed: by a tab button, a click, or `further` steps that the screen adds.
    bool handle(const Input& input, int further = 0);
    void step();
    void draw(Canvas& canvas) const;
    // The transform that slides the page in after a change of tab.
    Transform arrival() const {
        return {.offset = {24 * (1 - arrived_.value()), 0}, .opacity = arrived_.value()};
    }

private:
    int count() const { return static_cast<int>(label_ids_.size()); }
    Rect tab(float index) const;

    const Context& context_;
    std::vector<std::string> label_ids_;
    float pitch_;
    int current_;
    Glide shown_;
    Glide arrived_{1};
};

}  // namespace sg
