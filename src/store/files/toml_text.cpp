#include "store/files/toml_text.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <stdexcept>

#include "store/files/plain_words.hpp"
#include "store/files/typed_name.hpp"

namespace sg {
namespace {

constexpr std::size_t longest_reason = 240;

// Pasted text brings no-break spaces, and Chinese typing wide ones. Neither shows.
char32_t plain_space(char32_t letter) {
    return letter == 0xA0 || letter == 0x3000 ? ' ' : letter;
}

char32_t plain_mark(char32_t letter) {
    constexpr std::u32string_view typed = U"＝，、［］【】｛｝＃．“”＂‘’\t\r\uFEFF";
    constexpr std::u32string_view plain = U"=,,[][]{}#.\"\"\"''   ";
    static_assert(typed.size() == plain.size());
    const std::size_t at = typed.find(letter);
    return at == std::u32string_view::npos ? plain_space(letter) : plain[at];
}

// As it is written between double quotes.
std::string escaped(char32_t letter) {
    if (letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\') return {static_cast<char>(letter)};
    std::string code = "\\U";
    for (int shift = 28; shift >= 0; shift -= 4) code += "0123456789ABCDEF"[(letter >> shift) % 16];
    return code;
}

bool made_of(std::u32string_view word, std::u32string_view letters) {
    return word.find_first_not_of(letters) == std::u32string_view::npos;
}

// A key of ASCII letters, a word such as true, or the digits on one side of a number's point.
bool may_stay_bare(std::u32string_view word) {
    if (word.starts_with('+') || word.starts_with('-'))
        return word.size() > 1 && made_of(word.substr(1), U"0123456789_");
    if (word.front() >= '0' && word.front() <= '9') return made_of(word, U"0123456789_");
    return made_of(word, U"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-");
}

bool is_unquoted_text(std::u32string_view value) {
    constexpr std::array<std::u32string_view, 4> keywords{U"true", U"false", U"inf", U"nan"};
    return may_stay_bare(value) && value.front() >= 'A' && std::ranges::count(keywords, value) == 0;
}

class TomlTamer {
public:
    TomlTamer(std::string_view text, const std::string& path) : path_(path) {
        for (const std::string& line : split(text, '\n')) {
            try {
                text_ += code_points(line) + U'\n';
            } catch (const std::filesystem::filesystem_error&) {
                at_ = text_.size();
                fail("this line is not UTF-8; save the file as UTF-8");
            }
        }
    }

    std::string tame() {
        while (at_ < text_.size()) {
            const char32_t mark = plain_mark(text_[at_]);
            if (mark == '#')
                at_ = text_.find('\n', at_);
            else if (mark == '"' || mark == '\'')
                copy_string();
            else if (is_mark(mark))
                copy_mark(static_cast<char>(mark));
            else
                copy_word();
        }
        return out_;
    }

private:
    static bool is_mark(char32_t letter) { return made_of({&letter, 1}, U" \n=,.[]{}#\"'"); }

    [[noreturn]] void fail(const std::string& reason) const {
        fail_at_line(path_, 1 + std::ranges::count(text_.substr(0, at_), U'\n'), reason);
    }

    void copy_mark(char mark) {
        const bool doubled = mark == '[' && closers_.size() == 1 && out_.back() == '[';
        if (awaiting_name_ && mark != ' ' && !doubled) fail("a table's name must follow its [");
        if (mark == '[' && closers_.empty() && line_is_blank_) awaiting_name_ = true;
        if (mark == '[' || mark == '{') closers_ += mark == '[' ? ']' : '}';
        if (mark == ']' || mark == '}') {
            if (!closers_.ends_with(mark)) fail(std::string("this ") + mark + " closes nothing");
            closers_.pop_back();
        }
        if (mark == '.') dots_ += 1;
        if (mark == ',' || mark == '\n') dots_ = 0;
        if (std::ssize(closers_) + dots_ > most_toml_nesting)
            fail("nested more than " + std::to_string(most_toml_nesting) + " deep");
        line_is_blank_ = mark == '\n' || (line_is_blank_ && mark == ' ');
        out_ += mark;
        at_ += 1;
    }

    void copy_word() {
        const bool is_header = awaiting_name_;
        const bool signed_name = is_header && text_[at_] == '+';
        const bool is_value = out_.ends_with('=') || out_.ends_with("= ");
        awaiting_name_ = line_is_blank_ = false;
        std::u32string word;
        while (!is_mark(plain_mark(text_[at_]))) word += text_[at_++];
        // To toml++, [[Gesture]] and [[gesture]] would be two lists.
        for (char32_t& letter : word)
            if (is_header && letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
        if (word.starts_with(U"```")) fail("``` is a code fence, and no part of the file; delete this line");
        if (is_value && is_unquoted_text(word)) fail("the text after = must be in quotes");
        const char* const quote = may_stay_bare(word) && !signed_name ? "" : "\"";
        out_ += quote;
        for (const char32_t letter : word) out_ += escaped(letter);
        out_ += quote;
    }

    // Every kind of string comes out in double quotes.
    void copy_string() {
        awaiting_name_ = line_is_blank_ = false;
        const std::size_t start = at_;
        const char32_t opener = text_[at_];
        const char32_t quote = plain_mark(opener);
        const std::u32string triple(3, quote);
        const std::size_t width = text_.compare(at_, 3, triple) == 0 ? 3 : 1;
        const auto closes = [&] {
            if (width == 3) return text_.compare(at_, 3, triple) == 0 && text_[at_ + 3] != quote;
            return (opener == quote ? text_[at_] : plain_mark(text_[at_])) == quote;
        };
        out_.append(width, '"');
        for (at_ += width; !closes(); ++at_) {
            if (text_[at_] == '\n' && (width == 1 || at_ + 1 == text_.size())) {
                at_ = start;
                fail("this text has no closing quote");
            }
            if (text_[at_] == '\\' && quote == '"')
                copy_escape();
            else
                out_ += text_[at_] == '\n' ? "\n" : escaped(plain_space(text_[at_]));
        }
        out_.append(width, '"');
        at_ += width;
    }

    void copy_escape() {
        const char32_t next = text_[at_ + 1];
        if (next > '~' || (next < ' ' && next != '\n')) fail("a \\ in double quotes must be written twice");
        out_ += '\\';
        if (next != '\n') out_ += static_cast<char>(text_[++at_]);
    }

    const std::string& path_;
    std::u32string text_;  // every line ends in \n
    std::size_t at_ = 0;
    std::string out_;
    std::string closers_;  // of the brackets that are open
    int dots_ = 0;
    bool line_is_blank_ = true;
    bool awaiting_name_ = false;
};

}  // namespace

void fail_at_line(const std::string& path, std::ptrdiff_t line, std::string reason) {
    // A reason may quote the file, and must stay one short line of whole letters.
    std::ranges::replace_if(reason, [](char letter) { return letter >= 0 && letter < ' '; }, ' ');
    std::size_t end = std::min(reason.size(), longest_reason);
    while (end > 0 && static_cast<unsigned char>(reason[end]) / 64 == 2) end -= 1;
    throw std::runtime_error(path + ":" + std::to_string(std::max<std::ptrdiff_t>(1, line)) + ": " +
                             reason.substr(0, end));
}

std::string tamed_toml(std::string_view text, const std::string& path) {
    return TomlTamer(text, path).tame();
}

}  // namespace sg
