package dev.plyboard.engine.workshop;

import dev.plyboard.api.BadInputException;

/**
 * What one submission may use for all its cases together.
 *
 * @param seconds of processor time, so that a busy machine fails nobody
 */
public record SubmissionLimits(int seconds, int megabytes) {
    public static final SubmissionLimits USUAL = new SubmissionLimits(5, 256);

    static final int MEGABYTES_PRINTED = 16;

    public SubmissionLimits {
        if (seconds < 1 || seconds > 600) {
            throw new BadInputException("the time limit must be from 1 to 600 seconds, not " + seconds);
        }
        if (megabytes < 16 || megabytes > 16_384) {
            throw new BadInputException("the memory limit must be from 16 to 16384 MB, not " + megabytes);
        }
    }
}
