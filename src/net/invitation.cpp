#include "net/invitation.hpp"

#include <charconv>

namespace sg::net {
namespace {

constexpr std::string_view invitation_scheme = "second-guess://";
constexpr std::size_t fingerprint_length = 64;
constexpr int check_length = 12;

bool is_fingerprint(std::string_view text) {
    return text.size() == fingerprint_length &&
           text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

// Removes and returns the letters and digits at the front of `text`.
std::string_view take_word(std::string_view& text) {
    const std::string_view word = text.substr(
        0, text.find_first_not_of("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"));
    text.remove_prefix(word.size());
    return word;
}

}  // namespace

std::string invitation_text(const Invitation& invitation) {
    return std::string(invitation_scheme) + address_text(invitation.server) + '/' + invitation.code +
           (is_fingerprint(invitation.key) ? '/' + invitation.key : "");
}

std::optional<Invitation> parse_invitation(std::string_view text) {
    const std::size_t start = text.find(invitation_scheme);
    if (start == std::string_view::npos) return std::nullopt;
    text.remove_prefix(start + invitation_scheme.size());
    const std::size_t slash = text.find('/');
    const std::optional<Address> server = parse_address(text.substr(0, slash));
    if (!server || slash == std::string_view::npos) return std::nullopt;
    text.remove_prefix(slash + 1);
    const std::optional<std::string> code = parse_room_code(take_word(text));
    if (!code) return std::nullopt;
    if (!text.starts_with('/')) return Invitation{*server, *code, ServerKey(verified_name)};
    text.remove_prefix(1);
    const std::string_view key = take_word(text);
    if (!is_fingerprint(key)) return std::nullopt;
    return Invitation{*server, *code, ServerKey(key)};
}

std::string short_check(const ServerKey& key) {
    if (!is_fingerprint(key)) return "";
    std::uint64_t bits = 0;
    std::from_chars(key.data(), key.data() + 2 * sizeof bits, bits, 16);
    std::string check;
    for (int place = 0; place < check_length; ++place, bits /= room_code_letters.size()) {
        if (place > 0 && place % 4 == 0) check += '-';
        check += room_code_letters[bits % room_code_letters.size()];
    }
    return check;
}

}  // namespace sg::net
