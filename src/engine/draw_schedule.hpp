// Says when to draw, so that a window in the background costs almost nothing.
#pragma once

namespace sg {

class DrawSchedule {
public:
    bool due(double now, bool focused) const {
        return focused || now - last_drawn_ >= (unseen_ ? unseen_gap : background_gap);
    }
    // `seen` is false if the desktop did not put the frame on screen.
    void note_drawn(double now, bool focused, bool seen) {
        last_drawn_ = now;
        unseen_ = !focused && !seen;
    }
    bool unseen() const { return unseen_; }

private:
    // Seconds between frames. An unseen window still draws, because that is how it learns that it is back.
    static constexpr double background_gap = 0.2;
    static constexpr double unseen_gap = 3;

    double last_drawn_ = 0;
    bool unseen_ = false;
};

}  // namespace sg
