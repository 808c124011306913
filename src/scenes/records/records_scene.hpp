// Records: a row of tabs over pages of charts.
#pragma once

#include <memory>

#include "scenes/records/page.hpp"
#include "scenes/widgets/tab_row.hpp"

namespace sg {

class RecordsScene final : public Screen {
public:
    RecordsScene(const Context& cabinet, std::string_view first_page_id);

    std::string_view name() const override { return "records"; }
    std::string_view music() const override { return "records"; }
    std::optional<Scenery> scenery() const override { return Scenery::City; }
    std::vector<Hint> hints() const override;
    void handle(const Input& input) override;
    void update() override;
    void animate() override;
    void draw(Canvas& canvas) const override;

private:
    Page& page() const { return *pages_[tabs_.current()]; }
    bool outlived_its_match() const;

    std::vector<std::unique_ptr<Page>> pages_;
    SharedRules rules_;  // as the scene opened
    int match_rounds_;
    TabRow tabs_;
    float grown_ = 0;
};

}  // namespace sg
