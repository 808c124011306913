// Records: a row of tabs over pages of charts.
#pragma once

#include <memory>

#include "scenes/records/page.hpp"

namespace sg {

class RecordsScene final : public Screen {
public:
    RecordsScene(const Context& cabinet, std::string_view first_page_id);

    std::string_view name() const override { return "records"; }
    std::vector<Hint> hints() const override;
    void handle(const Input& input) override;
    void update() override;
    void animate() override;
    void draw(Canvas& canvas) const override;

private:
    int page_count() const { return static_cast<int>(pages_.size()); }
    Rect tab(float index) const;
    void turn_to(int index);
    bool outlived_its_match() const;

    std::vector<std::unique_ptr<Page>> pages_;
    SharedRules rules_;  // as the scene opened
    int match_rounds_;
    int current_ = 0;
    Glide current_shown_;
    float grown_ = 0;
    float arrived_ = 1;
};

}  // namespace sg
