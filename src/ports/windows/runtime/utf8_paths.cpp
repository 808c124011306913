// Makes std::filesystem::path read a std::string as UTF-8, which is also how it writes one.
//
// The library of GCC 12.2 reads it as Latin-1 instead (GCC bug 95048), so a name outside ASCII does not
// survive the round trip. The linker sends its conversion here. Debian 13's compiler does not need this.
#include <codecvt>
#include <cwchar>

// Stands in for std::codecvt<wchar_t, char, std::mbstate_t>::do_in.
extern "C" std::codecvt_base::result sg_widen_utf8(const void* /*facet*/, std::mbstate_t& state,
                                                   const char* from, const char* from_end,
                                                   const char*& from_next, wchar_t* to, wchar_t* to_end,
                                                   wchar_t*& to_next) {
    return std::codecvt_utf8_utf16<wchar_t>().in(state, from, from_end, from_next, to, to_end, to_next);
}
