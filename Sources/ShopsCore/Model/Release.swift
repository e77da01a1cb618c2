/// This release of madshops.
public enum Release {
    public static let version: String = "1.2.0"
}
