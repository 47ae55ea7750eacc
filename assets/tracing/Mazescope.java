import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;

/**
 * Gives a copy of a Java program its maze, and logs the steps of its search.
 *
 * <p>The environment variables are those of mazescope_run.py, and the events are those of
 * mazescope_log.py.
 */
final class Mazescope {
    private static final int MAX_NUMBERS = 8;
    private static final String[] MAZE = setting("MAZESCOPE_MAZE", "").split("\n", -1);
    private static final PrintStream LOG =
            new PrintStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.err)));
    private static long eventsLeft = Long.parseLong(setting("MAZESCOPE_EVENTS", "0"));

    static {
        Runtime.getRuntime().addShutdownHook(new Thread() {
            @Override
            public void run() {
                LOG.flush();
            }
        });
    }

    private Mazescope() {}

    private static String setting(String name, String otherwise) {
        return System.getenv().getOrDefault(name, otherwise);
    }

    static String row(int row) {
        return MAZE[row + 1];
    }

    static char cell(int row, int column) {
        return row(row).charAt(column);
    }

    static int number(int at, int own) {
        return MAZE[0].isEmpty() ? own : Integer.parseInt(MAZE[0].split(" ")[at]);
    }

    /** Logs a write to a cell, and returns its row. */
    static int mark(String site, int row, int column) {
        log(site, new int[] {row, column});
        return row;
    }

    static <T> T log(String site, T entry) {
        if (eventsLeft == 0) return entry;
        List<Integer> numbers = new ArrayList<>();
        addNumbers(entry, 0, numbers);
        if (numbers.isEmpty()) return entry;
        StringBuilder record = new StringBuilder("\u001e").append(site);
        for (int number : numbers) record.append(' ').append(number);
        eventsLeft--;
        LOG.print(record.append(eventsLeft > 0 ? "\n" : "\n\u001elimit\n"));
        return entry;
    }

    /** Adds the first numbers in an entry such as an array or a node. */
    static void addNumbers(Object entry, int depth, List<Integer> numbers) {
        if (entry == null || entry instanceof String || depth > 2 || numbers.size() == MAX_NUMBERS) {
            return;
        }
        if (entry instanceof Number) {
            numbers.add(((Number) entry).intValue());
        } else if (entry.getClass().isArray()) {
            for (int at = 0; at < Math.min(Array.getLength(entry), MAX_NUMBERS); at++) {
                addNumbers(Array.get(entry, at), depth + 1, numbers);
            }
        } else if (entry instanceof List) {
            List<?> list = (List<?>) entry;
            // An entry that is a whole path stands for its last cell.
            boolean isPath = !list.isEmpty() && !(list.get(0) instanceof Number);
            for (Object part : isPath ? list.subList(list.size() - 1, list.size()) : list) {
                addNumbers(part, depth + 1, numbers);
            }
        } else {
            addFields(entry, depth, numbers);
        }
    }

    private static void addFields(Object entry, int depth, List<Integer> numbers) {
        for (Field field : entry.getClass().getDeclaredFields()) {
            // A node's parent is left out, since the first node has none.
            boolean isSkipped = Modifier.isStatic(field.getModifiers())
                    || field.isSynthetic()
                    || field.getType() == entry.getClass();
            if (isSkipped) continue;
            try {
                field.setAccessible(true);
                addNumbers(field.get(entry), depth + 1, numbers);
            } catch (ReflectiveOperationException | RuntimeException hidden) {
                // Java hides the fields of its own classes.
                return;
            }
        }
    }
}
