// The coach's review screen. It grades each guess, and shows how much luck added.
#pragma once

#include "core/vault/coach/coach.hpp"
#include "scenes/screen.hpp"

namespace sg {

class ReviewScene final : public Screen {
public:
    ReviewScene(const Context& ctx, const VaultView& view);

    std::string_view name() const override { return "vault_review"; }
    std::vector<Hint> hints() const override {
        return {{Action::Down, "hint.next_guess"},
                {Action::NextTab, figures_ ? "hint.words" : "hint.figures"},
                {Action::Back, "hint.back"}};
    }
    void handle(const Input& input) override;
    void animate() override { focus_shown_.step_toward(real(focus_ - first_)); }
    void draw(Canvas& canvas) const override;

private:
    void draw_guess(Canvas& canvas, const GuessReview& guess, int number, float y) const;
    std::string remark(const GuessReview& guess) const;

    VaultTerms terms_;
    Review review_;
    int focus_ = 0;
    int first_ = 0;
    bool figures_ = false;
    Glide focus_shown_{0, 24};
    float grown_ = 0;
};

}  // namespace sg
