// A card of the player's tells, which can be saved as a picture, and a drill for each proven tell.
#pragma once

#include <optional>

#include "scenes/widgets/menu.hpp"
#include "session/duel/records.hpp"
#include "session/profile/exporter.hpp"

namespace sg {

class TellsCardScene final : public MenuScreen {
public:
    TellsCardScene(const Context& ctx, SharedRules rules, const Records& records, const Exporter& exporter);

    std::string_view name() const override { return "tells_card"; }
    std::vector<Hint> hints() const override { return hints_with_copy("hint.copy_path"); }
    std::string text_to_copy() const override {
        return saved_ && !saved_->failure && context.page == nullptr ? saved_->values.at(0).second : "";
    }
    void draw(Canvas& canvas) const override;

private:
    void save();
    void draw_sheet(Canvas& canvas) const;
    void draw_habit(Canvas& canvas, const Habit& habit, Rect row) const;
    void draw_example(Canvas& canvas, const Habit& habit, Vec2 centre) const;

    SharedRules rules_;
    const Exporter& exporter_;
    Tells tells_;
    std::optional<int> harder_than_;
    std::optional<Notice> saved_;  // how the last save ended
};

}  // namespace sg
