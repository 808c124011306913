// The screen for choosing a rule set. It shows a wheel of which gesture beats which.
#pragma once

#include "scenes/screen.hpp"
#include "session/duel/rule_choice.hpp"

namespace sg {

class RulesScene final : public Screen {
public:
    RulesScene(const Context& ctx, RuleChoice& choice);
    // Shows one set, with nothing to choose.
    RulesScene(const Context& ctx, const SharedRules& only) : Screen(ctx), sets_{only} {}

    std::string_view name() const override { return "rules"; }
    std::vector<Hint> hints() const override;
    void handle(const Input& input) override;
    void draw(Canvas& canvas) const override;

private:
    const RuleSet& rules() const { return *sets_[focus_]; }
    int first_shown() const;
    void draw_list(Canvas& canvas) const;
    void draw_sentences(Canvas& canvas) const;

    RuleChoice* choice_ = nullptr;
    std::vector<SharedRules> sets_;
    int focus_ = 0;
    Throw gesture_ = Throw::Rock;
};

}  // namespace sg
