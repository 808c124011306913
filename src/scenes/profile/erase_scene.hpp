// Asks before a profile is deleted or its history erased.
#pragma once

#include <optional>

#include "scenes/widgets/confirm_dialog.hpp"

namespace sg {

class EraseScene final : public ConfirmDialog {
public:
    // With no number, the history of the current profile.
    EraseScene(const Context& cabinet, std::optional<int> profile_number);

private:
    void carry_out() const override;
    void draw_subject(Canvas& canvas, Rect area) const override;

    bool whole_profile_;
    Profile profile_;
};

}  // namespace sg
