// How a round went, in a colour, an icon, a word and a sentence.
#pragma once

#include "scenes/screen.hpp"

namespace sg {

class ResultBanner {
public:
    struct Message {
        std::string icon;
        std::string headline;
        std::string sentence;
        Color color;
    };

    explicit ResultBanner(Tweens& tweens) : tweens_(tweens) {}

    void show(Message message);
    void hide();
    void draw(Canvas& canvas) const;

private:
    Tweens& tweens_;
    Message message_;
    float shown_ = 0;
};

}  // namespace sg
