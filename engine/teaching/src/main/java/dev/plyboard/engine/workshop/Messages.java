package dev.plyboard.engine.workshop;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** What crosses the pipes between two JVMs: lists of strings, each after its length, so that no text can pass for more. */
final class Messages {
    private static final int MOST_BYTES = 32 << 20;

    private Messages() {}

    static void write(List<String> message, DataOutputStream out) throws IOException {
        out.writeInt(message.size());
        for (String part : message) {
            byte[] bytes = part.getBytes(UTF_8);
            out.writeInt(bytes.length);
            out.write(bytes);
        }
        out.flush();
    }

    static List<String> read(DataInputStream in) throws IOException {
        List<String> message = new ArrayList<>();
        int room = MOST_BYTES;
        for (int parts = in.readInt(); parts > 0; parts--) {
            int length = in.readInt();
            if (length < 0 || length > room) {
                throw new IOException("a message is damaged or too long");
            }
            room -= length;
            byte[] bytes = new byte[length];
            in.readFully(bytes);
            message.add(new String(bytes, UTF_8));
        }
        return message;
    }
}
