package dev.borough.host.link;

import static java.util.stream.Collectors.joining;

import java.util.Collections;
import java.util.List;
import java.util.Set;

/**
 * What the checker proved about the body of a {@code forEach}, so that its loop can move only the fields in use.
 *
 * @param inlines whether the body is small enough for the JIT compiler to inline
 */
public record Usage(boolean inlines, List<Parameter> parameters) {
    /** What must be assumed of a body whose bytecode was not seen. */
    public static Usage unknown(int parameters) {
        return new Usage(true, Collections.nCopies(parameters, Parameter.ESCAPES));
    }

    /** Reads what {@link #encode} wrote. */
    static Usage decode(String text) {
        List<String> parts = List.of(text.split(";", -1));
        return new Usage(
                Boolean.parseBoolean(parts.get(0)),
                parts.stream().skip(1).map(Parameter::decode).toList());
    }

    /** A constant for the rewritten class. No field's name can contain the separators. */
    public String encode() {
        return inlines
                + parameters.stream().map(parameter -> ";" + parameter.encode()).collect(joining());
    }

    /**
     * One parameter of the body.
     *
     * @param escapes whether it reaches code that was not read, which may keep it or touch any field
     */
    public record Parameter(boolean escapes, Set<String> read, Set<String> written) {
        public static final Parameter ESCAPES = new Parameter(true, Set.of(), Set.of());

        public boolean touches(String field) {
            return read.contains(field) || writes(field);
        }

        public boolean writes(String field) {
            return escapes || written.contains(field);
        }

        public boolean isUnused() {
            return !escapes && read.isEmpty() && written.isEmpty();
        }

        private String encode() {
            return escapes ? "[" : String.join(".", read) + "/" + String.join(".", written);
        }

        private static Parameter decode(String text) {
            if (text.equals("[")) return ESCAPES;
            int middle = text.indexOf('/');
            return new Parameter(false, names(text.substring(0, middle)), names(text.substring(middle + 1)));
        }

        private static Set<String> names(String text) {
            return text.isEmpty() ? Set.of() : Set.of(text.split("\\."));
        }
    }
}
