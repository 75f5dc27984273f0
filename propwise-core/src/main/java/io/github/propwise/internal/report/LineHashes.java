package io.github.propwise.internal.report;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The {@code primaryLocationLineHash} of each line of a file. GitHub's upload action works the value out too, and warns
 * about every result that has another, so this must give the same.
 */
final class LineHashes {
    private static final int WINDOW = 100;
    private static final int BASE = 37;
    private static final char END_OF_FILE = 0xFFFF;

    private LineHashes() {}

    /** A hash of the characters from the line's start on, blanks aside, and how many lines so far have that hash. */
    static List<String> of(String source) {
        String text = source.replaceAll("\r\n?", "\n").replaceAll("[ \t]+", "") + END_OF_FILE;
        List<String> hashes = new ArrayList<>();
        Map<Long, Integer> counts = new HashMap<>();
        int start = 0;
        do {
            long hash = 0;
            for (int i = start; i < start + WINDOW; i++) {
                hash = hash * BASE + (i < text.length() ? text.charAt(i) : 0);
            }
            hashes.add(Long.toHexString(hash) + ":" + counts.merge(hash, 1, Integer::sum));
            start = text.indexOf('\n', start) + 1;
        } while (start > 0);
        return hashes;
    }
}
