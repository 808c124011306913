// Lists every round played, newest first, with the proof that it was fair. Loads only the rows near the
// screen.
#pragma once

#include "scenes/records/page.hpp"
#include "session/duel/live_duel.hpp"
#include "session/duel/records.hpp"

namespace sg {

class HistoryPage final : public Page {
public:
    HistoryPage(const Context& ctx, const LiveDuel& duel, Records& records);

    std::string_view title_id() const override { return "records.history"; }
    std::vector<Hint> hints() const override {
        return {
            {Action::Down, "hint.scroll"}, {Action::PageDown, "hint.page"}, {Action::Confirm, "hint.proof"}};
    }
    void handle(const Input& input) override;
    void step() override;
    void draw(Canvas& canvas, float grown) const override;

private:
    int total() const { return records_.duel().total().rounds(); }
    RuleArt rule_art() const { return {context.text, *duel_.rules()}; }
    void focus_on(int back);
    void fetch();
    void draw_round(Canvas& canvas, const Round& round, float y) const;

    void draw_proof(Canvas& canvas) const;

    const LiveDuel& duel_;
    Records& records_;
    int focus_ = 0;
    int first_ = 0;
    bool showing_proof_ = false;
    int fetched_for_total_ = 0;
    int repeats_ = 0;  // repeats in a row
    Glide slide_{0, 26};
};

}  // namespace sg
