// Choosing a rule set, with its wheel of who beats whom.
#pragma once

#include "scenes/screen.hpp"

namespace sg {

class RulesScene final : public Screen {
public:
    // With `only`, that set is shown and nothing can be chosen.
    RulesScene(const Context& cabinet, const SharedRules& only);

    std::string_view name() const override { return "rules"; }
    std::vector<Hint> hints() const override;
    void handle(const Input& input) override;
    void draw(Canvas& canvas) const override;

private:
    const RuleSet& rules() const { return *sets_[focus_]; }
    int first_shown() const;
    void draw_list(Canvas& canvas) const;
    void draw_sentences(Canvas& canvas) const;

    bool choosing_;
    std::vector<SharedRules> sets_;
    int focus_ = 0;
    Throw gesture_ = Throw::Rock;
};

}  // namespace sg
