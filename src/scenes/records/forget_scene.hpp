// Asks before the Oracle forgets the player.
#pragma once

#include "scenes/widgets/confirm_dialog.hpp"

namespace sg {

class ForgetScene final : public ConfirmDialog {
public:
    explicit ForgetScene(const Context& cabinet) : ConfirmDialog(cabinet, "forget") {}

private:
    void carry_out() const override;
    void draw_subject(Canvas& canvas, Rect area) const override;
};

}  // namespace sg
