#include "session/profile/memos.hpp"

#include <algorithm>
#include <sstream>

#include "net/typed_input.hpp"
#include "store/profile/profile_tables.hpp"
#include "store/save/save_queue.hpp"

namespace sg {

namespace {

// Returns each address once, however it was spelt. Lines that are not addresses are left out.
std::vector<std::string> distinct_servers(const std::string& lines) {
    std::vector<std::string> servers;
    std::istringstream stream(lines);
    for (std::string line; servers.size() < Memos::most_servers && std::getline(stream, line);) {
        const std::optional<net::Address> address = net::parse_address(line);
        if (address && std::ranges::count(servers, address, net::parse_address) == 0) servers.push_back(line);
    }
    return servers;
}

}  // namespace

Memos::Memos(SaveQueue& saves) : saves_(saves) {
    saves_.read(load_memos, [this](std::map<std::string, std::string> saved) {
        for (std::size_t index = 0; index < keys.size(); ++index) texts_[index] = saved[keys[index]];
    });
}

void Memos::set(Memo memo, const std::string& text) {
    texts_[static_cast<int>(memo)] = text;
    saves_.write([key = keys[static_cast<int>(memo)], text](Database& db) { save_memo(db, key, text); });
}

std::vector<std::string> Memos::servers() const {
    return distinct_servers((*this)[Memo::Address] + '\n' + (*this)[Memo::Servers]);
}

void Memos::remember_server(const std::string& address) {
    std::string lines;
    for (const std::string& server : distinct_servers(address + '\n' + (*this)[Memo::Servers]))
        lines += server + '\n';
    if (lines != (*this)[Memo::Servers]) set(Memo::Servers, lines);
}

void Memos::forget_servers() {
    set(Memo::Address, "");
    set(Memo::Servers, "");
}

}  // namespace sg
