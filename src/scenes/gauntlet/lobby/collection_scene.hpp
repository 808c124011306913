// The collection: every enemy, boss, relic, glove, event and feat, as far as the player has met them.
#pragma once

#include "scenes/gauntlet/lobby/collection_entries.hpp"
#include "scenes/widgets/pager.hpp"
#include "scenes/widgets/tab_row.hpp"
#include "session/gauntlet/live_gauntlet.hpp"

namespace sg::gauntlet {

class CollectionScene final : public Screen {
public:
    CollectionScene(const Context& ctx, const LiveGauntlet& live);

    std::string_view name() const override { return "bestiary"; }
    TouchNeeds touch_needs() const override;
    std::vector<Hint> hints() const override {
        return {{Action::NextTab, "collection.next_tab"}, {Action::Back, "hint.back"}};
    }
    void handle(const Input& input) override;
    void animate() override { tabs_.step(); }
    void draw(Canvas& canvas) const override;

private:
    void open_tab();
    int count() const { return static_cast<int>(entries_.size()); }

    const LiveGauntlet& live_;
    TabRow tabs_;
    std::vector<CollectionEntry> entries_;
    int focus_ = 0;
};

}  // namespace sg::gauntlet
