package dev.plyboard.web.room;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import com.google.common.io.BaseEncoding;
import java.security.MessageDigest;
import java.security.SecureRandom;

/** Ids and tokens that cannot be guessed. Only a token's digest is stored, so a saved file opens no seat. */
public final class Secret {
    private static final int BYTES = 15;

    private Secret() {}

    /** 120 random bits, in one case, because an id is also a file's name. */
    public static String create() {
        byte[] bits = new byte[BYTES];
        new SecureRandom().nextBytes(bits);
        return BaseEncoding.base32().lowerCase().encode(bits);
    }

    /** What is stored in a token's place. */
    public static String lock(String token) {
        return Hashing.sha256().hashString(token, UTF_8).toString();
    }

    public static boolean opens(String token, String lock) {
        return MessageDigest.isEqual(lock(token).getBytes(UTF_8), lock.getBytes(UTF_8));
    }

    static boolean isWellFormed(String text) {
        return text.matches("[a-z2-7]{24}");
    }
}
