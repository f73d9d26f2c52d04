package dev.borough.host.link.jdk;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.text.DecimalFormatSymbols;
import java.text.MessageFormat;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Scanner;
import java.util.regex.Pattern;

/** One locale, one charset and one line end, whatever the machine's are. */
@SuppressWarnings("AnnotateFormatMethod")
public final class Texts {
    private static final Pattern LINE_END = Pattern.compile("%[%n]");

    private static final Declarers TO_STRING = new Declarers("toString", String.class);

    private Texts() {}

    public static String toString(ByteArrayOutputStream bytes) {
        return TO_STRING.isOverridden(bytes) ? String.valueOf(bytes) : superToString(bytes);
    }

    public static String superToString(ByteArrayOutputStream bytes) {
        return bytes.toString(charset());
    }

    public static Locale locale() {
        return Locale.US;
    }

    public static Locale locale(Locale.Category category) {
        return locale();
    }

    public static Charset charset() {
        return UTF_8;
    }

    public static DecimalFormatSymbols symbols() {
        return new DecimalFormatSymbols(locale());
    }

    /** That of {@code new DecimalFormat()}. */
    public static String pattern() {
        return "#,##0.###";
    }

    public static boolean autoFlush() {
        return false;
    }

    public static String lineSeparator() {
        return "\n";
    }

    public static String format(String format, Object[] arguments) {
        return format(locale(), format, arguments);
    }

    public static String format(Locale locale, String format, Object[] arguments) {
        String plain = format.contains("%n")
                ? LINE_END.matcher(format).replaceAll(match -> match.group().equals("%n") ? "\n" : "%%")
                : format;
        return String.format(locale, plain, arguments);
    }

    public static PrintStream toStream(PrintStream out, String format, Object[] arguments) {
        return out.append(format(format, arguments));
    }

    public static PrintWriter toWriter(PrintWriter out, String format, Object[] arguments) {
        return out.append(format(format, arguments));
    }

    public static String message(String pattern, Object[] arguments) {
        return new MessageFormat(pattern, locale()).format(arguments);
    }

    public static Scanner scanner(Scanner scanner) {
        return scanner.useLocale(locale());
    }

    public static DateTimeFormatter formatter(DateTimeFormatter formatter) {
        return formatter.withLocale(locale());
    }
}
