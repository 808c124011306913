// Asks before a profile is deleted or its history erased.
#pragma once

#include <optional>

#include "scenes/widgets/confirm_dialog.hpp"
#include "session/profile/profiles.hpp"

namespace sg {

class EraseScene final : public ConfirmDialog {
public:
    // With no profile number, erases the current profile's history instead.
    EraseScene(const Context& ctx, Profiles& profiles, std::optional<int> profile_number);

private:
    void on_confirm() const override;
    void draw_subject(Canvas& canvas, Rect area) const override;

    Profiles& profiles_;
    bool whole_profile_;
    Profile profile_;
};

}  // namespace sg
