package dev.plyboard.web.http;

import com.google.common.net.HostAndPort;
import com.google.common.net.InetAddresses;
import dev.plyboard.api.BadInputException;
import java.util.List;
import java.util.stream.Stream;

/**
 * Where the server listens.
 *
 * @param port 0 for any that is free
 * @param aliases other names by which browsers reach it
 */
public record Address(String host, int port, List<String> aliases) {
    public static final String LOOPBACK = "127.0.0.1";

    private static final int LAST_PORT = 65_535;

    public Address {
        aliases = List.copyOf(aliases);
        if (port < 0 || port > LAST_PORT) {
            throw new BadInputException("a port runs from 0 to " + LAST_PORT + ", not " + port);
        } else if (host.isBlank()) {
            throw new BadInputException("the host is empty; write 0.0.0.0 to listen on every address");
        }
    }

    /** The start page, once the port is known. */
    public String url(int boundPort) {
        return "http://" + HostAndPort.fromParts(isWildcard() ? LOOPBACK : host, boundPort) + "/";
    }

    /** Whether only this computer can reach it, under no other name. */
    public boolean isPrivate() {
        return isLoopback(host) && aliases.isEmpty();
    }

    /** Whether it listens on every address of this computer. */
    public boolean isWildcard() {
        return InetAddresses.isInetAddress(host)
                && InetAddresses.forString(host).isAnyLocalAddress();
    }

    /**
     * Whether a browser may call the server by this name. Another site can point a name of its own at this computer,
     * but never a bare address, so beyond loopback any address will do.
     */
    boolean answersTo(String name) {
        if (InetAddresses.isInetAddress(name)) {
            return isLoopback(name) || !isLoopback(host);
        }
        return Stream.concat(Stream.of("localhost", host), aliases.stream()).anyMatch(name::equalsIgnoreCase);
    }

    private static boolean isLoopback(String name) {
        return name.equalsIgnoreCase("localhost")
                || (InetAddresses.isInetAddress(name)
                        && InetAddresses.forString(name).isLoopbackAddress());
    }
}
