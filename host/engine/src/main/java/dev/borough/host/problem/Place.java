package dev.borough.host.problem;

import org.jspecify.annotations.Nullable;

/**
 * Where a problem is.
 *
 * @param line from 1, or 0 if unknown; likewise the column
 * @param member for code, the class and method
 */
public record Place(
        String file, int line, int column, @Nullable String member, boolean inLambda) {
    public static Place of(String file) {
        return of(file, 0, 0);
    }

    public static Place of(String file, int line, int column) {
        return new Place(file, line, column, null, false);
    }

    @Override
    public String toString() {
        String position = file + (line > 0 ? ":" + line : "") + (column > 0 ? ":" + column : "");
        return (member == null ? position : member + " (" + position + ")") + (inLambda ? ", in a lambda" : "");
    }
}
