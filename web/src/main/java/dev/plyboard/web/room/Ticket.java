package dev.plyboard.web.room;

import org.jspecify.annotations.Nullable;

/**
 * The secrets of a game or record, which are told just once.
 *
 * @param id lets anybody watch
 * @param token moves for the holder's seats, or edits the record
 * @param invitation takes an open seat
 */
public record Ticket(String id, String token, @Nullable String invitation) {
    public static Ticket issue(boolean inviting) {
        return new Ticket(Secret.create(), Secret.create(), inviting ? Secret.create() : null);
    }
}
