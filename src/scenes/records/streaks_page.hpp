// The ten longest streaks, any of which can be signed from here.
#pragma once

#include "scenes/records/page.hpp"
#include "session/duel/records.hpp"

namespace sg {

class StreaksPage final : public Page {
public:
    StreaksPage(const Context& ctx, const Records& records) : Page(ctx), records_(records) {}

    std::string_view title_id() const override { return "records.streaks"; }
    std::vector<Hint> hints() const override;
    void handle(const Input& input) override;
    void step() override { focus_shown_.step_toward(real(focus_)); }
    void draw(Canvas& canvas, float grown) const override;

private:
    void sign() const;

    const Records& records_;
    int focus_ = 0;
    Glide focus_shown_{0, 24};
};

}  // namespace sg
