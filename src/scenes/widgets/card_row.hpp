// A row of picture cards with a moving focus.
#pragma once

#include <string>

#include "scenes/screen.hpp"

namespace sg {

class CardRow {
public:
    struct Face {
        std::string art;
        std::string name;
        std::string about;
        std::string badge;
    };

    CardRow(const Context& context, Rect area, int count, int focus = 0)
        : context_(context), area_(area), count_(count), focus_(focus), shown_(real(focus)) {}

    int focus() const { return focus_; }
    bool contains(Vec2 pointer) const { return area_.contains(pointer); }
    // Whether the card in focus was chosen.
    bool handle(const Input& input);
    void step() { shown_.step_toward(real(focus_)); }
    // One face for each card. It is not `lit` while something else on the screen has the focus.
    void draw(Canvas& canvas, const std::vector<Face>& faces, bool lit = true) const;

private:
    Rect card(float index) const;

    const Context& context_;
    Rect area_;
    int count_;
    int focus_;
    Glide shown_;
};

}  // namespace sg
