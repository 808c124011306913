// How a round went, in a colour, an icon, a word and a sentence.
#pragma once

#include "scenes/screen.hpp"

namespace sg {

class ResultBanner {
public:
    ResultBanner(const Catalogue& text, Tweens& tweens) : text_(text), tweens_(tweens) {}

    void show(Exchange throws);
    void hide();
    void draw(Canvas& canvas) const;

private:
    const Catalogue& text_;
    Tweens& tweens_;
    Exchange throws_;
    float shown_ = 0;
};

}  // namespace sg
