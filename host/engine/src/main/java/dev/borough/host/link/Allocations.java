package dev.borough.host.link;

import static java.util.stream.Collectors.joining;

import dev.borough.host.problem.Code;
import dev.borough.host.problem.Ids;
import dev.borough.host.problem.Problem;
import dev.borough.host.problem.Text;
import java.lang.management.ManagementFactory;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;

/** What each mod has allocated. It holds nothing of a city, so it can be read once that has been let go. */
public final class Allocations {
    private static final int MOST_SUSPECTS = 3;
    private static final com.sun.management.ThreadMXBean THREADS =
            (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();

    private final Map<List<String>, AtomicLong> bytes = new ConcurrentHashMap<>();

    /** The bytes that this thread has allocated so far. */
    public static long ofThread() {
        return THREADS.getCurrentThreadAllocatedBytes();
    }

    /** Ask before the work, since adding to it takes no memory. Mods whose hooks run together share one. */
    public AtomicLong account(List<String> mods) {
        return bytes.computeIfAbsent(mods, key -> new AtomicLong());
    }

    /** The error mostly strikes an innocent caller, so the largest allocators are only suspects. */
    public Problem outOfMemory() {
        String suspects = bytes.entrySet().stream()
                .filter(account -> account.getValue().get() >> 20 > 0
                        && !account.getKey().isEmpty()
                        && !account.getKey().contains(Ids.ENGINE))
                .sorted(Comparator.comparingLong(account -> -account.getValue().get()))
                .limit(MOST_SUSPECTS)
                .map(account -> String.format(
                        Locale.ROOT,
                        "%s (%,d MB)",
                        account.getKey().stream().map(Text::quote).collect(joining(" with ")),
                        account.getValue().get() >> 20))
                .collect(joining(", "));
        String more = "give Java more, as in BOROUGH_JAVA_OPTIONS=-Xmx8g";
        return suspects.isEmpty()
                ? Problem.error(Code.OUT_OF_MEMORY, "Java ran out of memory").withFix(more)
                : Problem.error(
                                Code.OUT_OF_MEMORY,
                                "Java ran out of memory. The suspects are the mods that allocated most: " + suspects)
                        .withFix("try without the first of them, or " + more);
    }
}
