// A summary of the player's saved history, with Export and Erase.
#pragma once

#include "scenes/widgets/menu.hpp"
#include "session/duel/records.hpp"
#include "session/gauntlet/live_gauntlet.hpp"
#include "session/online/live_online.hpp"
#include "session/profile/exporter.hpp"
#include "session/profile/profiles.hpp"
#include "session/vault/live_vault.hpp"

namespace sg {

class HistoryScene final : public MenuScreen {
public:
    HistoryScene(const Context& ctx, Exporter& exporter, Records& records, const LiveVault& vault,
                 const gauntlet::LiveGauntlet& live, const LiveOnline& online, const Profiles& profiles);

    std::string_view name() const override { return "history"; }
    std::vector<Hint> hints() const override { return hints_with_copy("hint.copy_path"); }
    std::string text_to_copy() const override {
        const bool has_path = status().stage == ExportStatus::Stage::Done && context.page == nullptr;
        return has_path ? status().folder.string() : "";
    }
    void animate() override;
    void draw(Canvas& canvas) const override;

private:
    const ExportStatus& status() const { return exporter_.status(); }
    void draw_totals(Canvas& canvas) const;
    void draw_export(Canvas& canvas, Rect card) const;

    const Exporter& exporter_;
    Records& records_;
    const LiveVault& vault_;
    const gauntlet::LiveGauntlet& live_;
    const LiveOnline& online_;
    const Profiles& profiles_;
    ExportStatus::Stage stage_;
    float grown_ = 0;
    float seconds_ = 0;
};

}  // namespace sg
