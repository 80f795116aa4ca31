#include "service/client.h"

#include <arpa/inet.h>
#include <netinet/in.h>
#include <stdbool.h>
#include <string.h>

#include "format/text/text.h"

typedef enum { CLIENT_IPV4, CLIENT_IPV6, CLIENT_NAME } ClientKind;

static uint64_t hash(uint64_t seed, ClientKind kind, const void *bytes, size_t length)
{
    uint64_t sum = seed + ((uint64_t)kind << 32);
    for (size_t i = 0; i < length; i++) {
        sum = (sum ^ ((const uint8_t *)bytes)[i]) * UINT64_C(0x9e3779b97f4a7c15);
        sum ^= sum >> 32;
    }
    return sum;
}

/* A socket that takes both families shows an IPv4 peer as ::ffff:a.b.c.d. */
static uint64_t hash_ipv6(uint64_t seed, const struct in6_addr *address)
{
    return IN6_IS_ADDR_V4MAPPED(address) ? hash(seed, CLIENT_IPV4, address->s6_addr + 12, 4)
                                         : hash(seed, CLIENT_IPV6, address->s6_addr, 8);
}

/* Some proxies write 192.0.2.1:4711 or [2001:db8::1]:4711. */
static Span without_port(Span entry)
{
    const char *colon = memchr(entry.start, ':', span_length(entry));
    const char *bracket = memchr(entry.start, ']', span_length(entry));
    if (span_first(entry) == '[' && bracket)
        return (Span){entry.start + 1, bracket};
    return colon && !span_has((Span){colon + 1, entry.end}, ":") ? (Span){entry.start, colon}
                                                                 : entry;
}

static uint64_t hash_entry(uint64_t seed, Span entry)
{
    char text[INET6_ADDRSTRLEN] = "";
    Span host = without_port(entry);
    if (span_length(host) < sizeof text)
        memcpy(text, host.start, span_length(host));
    struct in6_addr address;
    if (inet_pton(AF_INET, text, &address) == 1)
        return hash(seed, CLIENT_IPV4, &address, 4);
    if (inet_pton(AF_INET6, text, &address) == 1)
        return hash_ipv6(seed, &address);
    return hash(seed, CLIENT_NAME, entry.start, span_length(entry));
}

uint64_t client_id(const struct sockaddr *peer, const char *header, uint64_t seed)
{
    if (header) {
        const char *comma = strrchr(header, ',');
        Span entry = span_trim(span_of(comma ? comma + 1 : header));
        if (!span_is_empty(entry))
            return hash_entry(seed, entry);
    }
    if (peer && peer->sa_family == AF_INET)
        return hash(seed, CLIENT_IPV4, &((const struct sockaddr_in *)peer)->sin_addr, 4);
    if (peer && peer->sa_family == AF_INET6)
        return hash_ipv6(seed, &((const struct sockaddr_in6 *)peer)->sin6_addr);
    return seed;
}
