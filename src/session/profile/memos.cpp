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
    set(Memo::ServerKeys, "");
}

// The memo has a line for each server, newest first: its address, a space and its key.
std::string Memos::server_key(const net::Address& server) const {
    const std::string wanted = net::address_text(server);
    std::istringstream lines((*this)[Memo::ServerKeys]);
    for (std::string address, key; lines >> address >> key;)
        if (address == wanted) return key;
    return "";
}

void Memos::set_server_key(const net::Address& server, const std::string& key) {
    const std::string changed = net::address_text(server);
    std::ostringstream kept;
    if (!key.empty()) kept << changed << ' ' << key << '\n';
    std::istringstream lines((*this)[Memo::ServerKeys]);
    std::size_t count = 1;
    for (std::string address, old_key; count < most_server_keys && lines >> address >> old_key;) {
        if (address == changed) continue;
        kept << address << ' ' << old_key << '\n';
        count += 1;
    }
    set(Memo::ServerKeys, kept.str());
}

}  // namespace sg
