import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Scanner;

/**
 * Calls a method with the arguments on standard input, one on each line, and prints what it returns.
 *
 * <p>Usage: MazescopeCaller CLASS METHOD
 */
final class MazescopeCaller {
    private MazescopeCaller() {}

    public static void main(String[] names) throws Throwable {
        List<String> lines = new ArrayList<>();
        for (Scanner input = new Scanner(System.in, "UTF-8"); input.hasNextLine(); ) {
            lines.add(input.nextLine());
        }
        Class<?> owner = Class.forName(names[0]);
        for (Method method : owner.getDeclaredMethods()) {
            if (method.getName().equals(names[1]) && method.getParameterCount() == lines.size()) {
                call(owner, method, lines);
                return;
            }
        }
    }

    private static void call(Class<?> owner, Method method, List<String> lines) throws Throwable {
        Object[] arguments = new Object[lines.size()];
        for (int at = 0; at < arguments.length; at++) {
            arguments[at] = read(lines.get(at), method.getParameterTypes()[at]);
        }
        method.setAccessible(true);
        try {
            Object object = Modifier.isStatic(method.getModifiers()) ? null : create(owner);
            Object result = method.invoke(object, arguments);
            if (method.getReturnType() != void.class) print(result);
        } catch (InvocationTargetException error) {
            throw error.getCause();
        }
    }

    /** A new object, from the constructor that takes these numbers. */
    private static Object create(Class<?> type, Object... numbers) throws ReflectiveOperationException {
        Class<?>[] types = new Class<?>[numbers.length];
        Arrays.fill(types, int.class);
        Constructor<?> constructor = type.getDeclaredConstructor(types);
        constructor.setAccessible(true);
        return constructor.newInstance(numbers);
    }

    /** Reads a value such as `3`, `[0,1]` or `[["#","."],[".","."]]`. */
    private static Object read(String text, Class<?> type) throws ReflectiveOperationException {
        if (type == int.class || type == Integer.class) return Integer.valueOf(text);
        if (type == boolean.class) return !text.equals("0");
        if (type == char.class) return text.charAt(1);
        String inside = text.substring(1, text.length() - 1);
        if (type == String.class) return inside.replace("\",\"", "").replace("\"", "");
        String[] parts = inside.split(inside.startsWith("[") ? "(?<=\\]),(?=\\[)" : ",");
        if (type.isArray()) {
            Object array = Array.newInstance(type.getComponentType(), parts.length);
            for (int at = 0; at < parts.length; at++) {
                Array.set(array, at, read(parts[at], type.getComponentType()));
            }
            return array;
        }
        if (!type.isAssignableFrom(ArrayList.class)) {
            return create(type, Integer.valueOf(parts[0]), Integer.valueOf(parts[1]));
        }
        List<Object> list = new ArrayList<>();
        for (String part : parts) list.add(read(part, part.startsWith("[") ? List.class : int.class));
        return list;
    }

    private static void print(Object result) {
        if (result instanceof Number || result instanceof Boolean) {
            System.out.println("\nAnswer: " + result);
            return;
        }
        Object[] parts = {};
        if (result instanceof Collection) {
            parts = ((Collection<?>) result).toArray();
        } else if (result instanceof Object[]) {
            parts = (Object[]) result;
        } else if (result instanceof String && !result.equals("")) {
            parts = new Object[] {result};
        }
        StringBuilder line = new StringBuilder(parts.length == 0 ? "\nPath: None" : "\nPath:");
        for (Object part : parts) {
            List<Integer> numbers = new ArrayList<>();
            Mazescope.addNumbers(part, 0, numbers);
            line.append(' ').append(numbers.size() < 2 ? part : numbers.subList(0, 2));
        }
        System.out.println(line);
    }
}
