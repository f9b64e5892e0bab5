package dev.plyboard.cli.serve;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.testing.ApiClient;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;

/** Just enough of HTTP and WebSocket for a load. The JDK's client costs more than the server, on the same cores. */
final class BareConnection implements AutoCloseable {
    private static final int TEXT_FRAME = 1;
    private static final int PING_FRAME = 9;

    private final URI server;
    private final Socket socket;
    private final DataInputStream in;

    BareConnection(URI server) throws IOException {
        this.server = server;
        socket = new Socket(server.getHost(), server.getPort());
        socket.setTcpNoDelay(true);
        socket.setSoTimeout((int) ApiClient.PATIENCE.toMillis());
        in = new DataInputStream(new BufferedInputStream(socket.getInputStream()));
    }

    /** The body of a success, a character for each byte. */
    String post(String path, String token, String json) throws IOException {
        send("POST " + path, "Authorization: Bearer " + token + "\r\nContent-Length: " + json.length(), json);
        int length = headers("200");
        if (length >= 0) {
            return text(length);
        }
        StringBuilder body = new StringBuilder();
        do {
            length = Integer.parseInt(line(), 16);
            body.append(text(length));
            line();
        } while (length > 0);
        return body.toString();
    }

    /** Becomes a WebSocket. */
    void watch(String path) throws IOException {
        send(
                "GET " + path,
                "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: "
                        + "A".repeat(22) + "==",
                "");
        headers("101");
    }

    String nextMessage() throws IOException {
        String message = "";
        while (true) {
            int head = in.readUnsignedByte();
            int length = in.readUnsignedByte();
            String payload = text(length < 126 ? length : length == 126 ? in.readUnsignedShort() : (int) in.readLong());
            if ((head & 0xF) <= TEXT_FRAME) {
                message = message.concat(payload);
                if (head >= 0x80) {
                    return message;
                }
            } else {
                assertThat(head & 0xF).isEqualTo(PING_FRAME);
            }
        }
    }

    private void send(String request, String headers, String body) throws IOException {
        String whole = request + " HTTP/1.1\r\nHost: " + server.getAuthority() + "\r\n" + headers + "\r\n\r\n" + body;
        socket.getOutputStream().write(whole.getBytes(ISO_8859_1));
    }

    /** The length of the body, or -1 if it comes in chunks. */
    private int headers(String status) throws IOException {
        assertThat(line()).startsWith("HTTP/1.1 " + status);
        int length = -1;
        for (String header = line(); !header.isEmpty(); header = line()) {
            length = header.startsWith("Content-Length: ") ? Integer.parseInt(header.substring(16)) : length;
        }
        return length;
    }

    private String line() throws IOException {
        StringBuilder line = new StringBuilder();
        for (int next = in.readUnsignedByte(); next != '\n'; next = in.readUnsignedByte()) {
            line.append((char) next);
        }
        return line.toString().strip();
    }

    private String text(int length) throws IOException {
        byte[] bytes = new byte[length];
        in.readFully(bytes);
        return new String(bytes, ISO_8859_1);
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
