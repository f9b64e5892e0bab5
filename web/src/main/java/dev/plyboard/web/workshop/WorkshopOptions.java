package dev.plyboard.web.workshop;

import java.util.List;

/**
 * What whoever starts the server decides about its workshop.
 *
 * @param assigned the ids of the games that are set as assignments
 * @param openToClass whether everybody who reaches the server may run code, and not only the holder of the host's key
 */
public record WorkshopOptions(List<String> assigned, boolean openToClass) {
    public static final WorkshopOptions USUAL = new WorkshopOptions(List.of(), false);

    public WorkshopOptions {
        assigned = List.copyOf(assigned);
    }
}
