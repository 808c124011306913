// Asks before the Oracle forgets the player.
#pragma once

#include "scenes/widgets/confirm_dialog.hpp"
#include "session/duel/live_duel.hpp"

namespace sg {

class ForgetScene final : public ConfirmDialog {
public:
    ForgetScene(const Context& ctx, LiveDuel& duel) : ConfirmDialog(ctx, "forget"), duel_(duel) {}

private:
    void on_confirm() const override;
    void draw_subject(Canvas& canvas, Rect area) const override;

    LiveDuel& duel_;
};

}  // namespace sg
