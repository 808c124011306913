#include "platform/local_addresses.hpp"

#include <winsock2.h>
#include <ws2tcpip.h>
// It needs Winsock's types, so it must come last.
#include <iphlpapi.h>

#include <array>

namespace sg {

std::vector<std::string> local_addresses() {
    constexpr ULONG flags = GAA_FLAG_SKIP_ANYCAST | GAA_FLAG_SKIP_MULTICAST | GAA_FLAG_SKIP_DNS_SERVER;
    ULONG size = 0;
    GetAdaptersAddresses(AF_INET, flags, nullptr, nullptr, &size);
    std::vector<char> buffer(size);
    auto* adapters = reinterpret_cast<IP_ADAPTER_ADDRESSES*>(buffer.data());
    if (GetAdaptersAddresses(AF_INET, flags, nullptr, adapters, &size) != NO_ERROR) return {};

    std::vector<std::string> found;
    for (const auto* adapter = adapters; adapter != nullptr; adapter = adapter->Next) {
        if (adapter->OperStatus != IfOperStatusUp || adapter->IfType == IF_TYPE_SOFTWARE_LOOPBACK) continue;
        for (const auto* each = adapter->FirstUnicastAddress; each != nullptr; each = each->Next) {
            std::array<char, INET_ADDRSTRLEN> text{};
            inet_ntop(AF_INET, &reinterpret_cast<sockaddr_in*>(each->Address.lpSockaddr)->sin_addr,
                      text.data(), text.size());
            found.emplace_back(text.data());
        }
    }
    return found;
}

}  // namespace sg
