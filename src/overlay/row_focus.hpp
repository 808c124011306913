// Which of the overlay's rows has the focus, and the lit frame that glides to it.
// ImGui's own navigation needs a press to enter each widget, and differs between its versions.
#pragma once

#include "engine/canvas.hpp"
#include "engine/tween.hpp"

namespace sg {

class RowFocus {
public:
    // Moves it `by` rows, and paints its frame, which the rows are then drawn over.
    void begin_frame(Canvas& canvas, int by);
    void step();

    // Between these two a row is open: its widgets have ids of their own, and the pointer can take it.
    Rect begin_row(float height);
    void end_row(Canvas& canvas);
    // Of the row that is open, or about to be.
    bool here() const { return focus_ == rows_; }
    void take() { focus_ = rows_; }
    int row() const { return focus_; }

private:
    int focus_ = 0;
    int rows_ = 0;
    Rect open_row_;
    Rect target_;  // from the window's corner, which moves as it slides in
    Glide top_{0, 24};
    Glide height_{0, 24};
};

}  // namespace sg
