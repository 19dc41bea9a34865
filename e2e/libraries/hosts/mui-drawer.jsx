import SwipeableDrawer from '@mui/material/SwipeableDrawer';

export const Host = ({ report, children }) => (
  <SwipeableDrawer
    open
    anchor="bottom"
    hysteresis={0.1}
    onOpen={() => report('open')}
    onClose={() => report('close')}
  >
    {children}
  </SwipeableDrawer>
);
