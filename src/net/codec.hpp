// Encodes and decodes messages and tickets. A decoded value is within every limit, and its text is safe to
// display.
#pragma once

#include "net/ticket.hpp"

namespace sg::net {

Bytes encode(const Message& message);
std::optional<Message> decode(std::string_view bytes);

Bytes encode_ticket(const Ticket& ticket);
std::optional<Ticket> decode_ticket(std::string_view bytes);

}  // namespace sg::net
