// swift-tools-version: 6.3
import PackageDescription

let package = Package(
    name: "madshops",
    products: [
        .library(name: "ShopsCore", targets: ["ShopsCore"]),
        .executable(name: "madshops", targets: ["madshops"]),
    ],
    targets: [
        .executableTarget(
            name: "madshops",
            dependencies: ["MadshopsCLI", "Platform"],
            swiftSettings: [.unsafeFlags(["-static-stdlib"], .when(configuration: .release))],
            linkerSettings: [
                // Each of these shortens start-up: no Swift runtime to load, and no libxml2 until a sync asks for it.
                .unsafeFlags(
                    ["-static-stdlib", "-use-ld=lld", "-Xlinker", "--as-needed"], .when(configuration: .release))
            ]
        ),
        .target(name: "MadshopsCLI", dependencies: ["ShopsCore", "StreetMap", "TerminalKit", "Imaging", "Platform"]),
        .target(
            name: "ShopsCore",
            dependencies: ["StreetMap", "Imaging", "Platform", "CSQLite", "CZlib", "CCurl", "CMarkup", "CSample"]
        ),
        .target(name: "StreetMap", dependencies: ["Platform"]),
        .target(name: "TerminalKit", dependencies: ["Imaging", "Platform"]),
        .target(name: "Imaging", dependencies: ["CImaging"]),
        .target(name: "Platform", dependencies: ["CPlatform"]),

        .target(name: "CCurl"),
        .target(name: "CImaging", linkerSettings: [.linkedLibrary("jpeg"), .linkedLibrary("png")]),
        .target(name: "CMarkup", dependencies: ["CLibXML2"]),
        .target(name: "CPlatform"),
        .target(name: "CSample"),
        .systemLibrary(name: "CLibXML2", pkgConfig: "libxml-2.0", providers: [.apt(["libxml2-dev"])]),
        .systemLibrary(name: "CSQLite", providers: [.apt(["libsqlite3-dev"])]),
        .systemLibrary(name: "CZlib", providers: [.apt(["zlib1g-dev"])]),
    ]
)
