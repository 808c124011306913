#include "scenes/online/address_scene.hpp"

#include "scenes/online/addressing.hpp"

namespace sg {
namespace {

// Most addresses are numbers, so the digits, the dot and the colon sit together as on a telephone.
constexpr Keypad::Layout address_keys{.letters =
                                          "123ABCDEFG"
                                          "456HIJKLMN"
                                          "789OPQRSTU"
                                          ".0:VWXYZ-_",
                                      .columns = 10,
                                      .longest = 54,
                                      .top = {stage.w / 2, 204}};

}  // namespace

AddressScene::AddressScene(const Context& ctx, Memos& memos, AddressUse purpose, std::string text)
    : KeypadDialog(ctx, address_keys, std::move(text)), memos_(memos), purpose_(purpose) {}

bool AddressScene::submit(const std::string& text) {
    if (!parse_address(text)) return false;
    take_address(context, memos_, text, purpose_);
    return true;
}

void AddressScene::draw(Canvas& canvas) const {
    draw_dialog(canvas, {230, 70, 820, 536}, context.text("entry.heading.address"),
                context.text(refused() ? "servers.refused" : "entry.about.address"));
}

}  // namespace sg
