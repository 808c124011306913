// Records: a row of tabs over pages of charts.
#pragma once

#include <memory>

#include "scenes/records/page.hpp"
#include "scenes/widgets/tab_row.hpp"
#include "session/duel/live_duel.hpp"

namespace sg {

class RecordsScene final : public Screen {
public:
    RecordsScene(const Context& ctx, const LiveDuel& duel, std::vector<std::unique_ptr<Page>> pages,
                 RecordsTab first);

    std::string_view name() const override { return "records"; }
    std::optional<Music> music() const override { return Music::Records; }
    std::optional<Scenery> scenery() const override { return Scenery::City; }
    std::vector<Hint> hints() const override;
    void handle(const Input& input) override;
    void update() override;
    void animate() override;
    void draw(Canvas& canvas) const override;

private:
    Page& page() const { return *pages_[tabs_.current()]; }
    bool match_was_replaced() const;

    const LiveDuel& duel_;
    std::vector<std::unique_ptr<Page>> pages_;
    SharedRules rules_;  // the rules when the screen opened
    int match_rounds_;
    TabRow tabs_;
    float grown_ = 0;
};

}  // namespace sg
