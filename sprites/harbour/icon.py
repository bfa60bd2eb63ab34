"""The window's icon: a barge with its crates, before the setting sun."""

ICON = """
<linearGradient id="sky" x1="0" y1="0" x2="0" y2="70" gradientUnits="userSpaceOnUse">
<stop offset="0" stop-color="#2A2F62"/><stop offset=".6" stop-color="#86507A"/>
<stop offset="1" stop-color="#E88B6B"/></linearGradient>
<rect x="3" y="3" width="94" height="94" rx="20" fill="url(#sky)"/>
<circle cx="76" cy="60" r="16" fill="#FFD9A0"/>
<path d="M3 70H97V77A20 20 0 0 1 77 97H23A20 20 0 0 1 3 77Z" fill="#17406A"/>
<rect x="18" y="43" width="26" height="20" rx="3" fill="#5FD6C4"/>
<rect x="46" y="43" width="26" height="20" rx="3" fill="#8FC4FA"/>
<rect x="32" y="21" width="26" height="20" rx="3" fill="#FFC24B"/>
<path d="M13 68H87L78 84H22Z" fill="#C9524A"/>
<rect x="10" y="64" width="80" height="6" rx="3" fill="#F3F6FB"/>
"""
