import { Drawer } from 'vaul';

export const Host = ({ report, children }) => (
  <Drawer.Root open onOpenChange={() => report('close')} onDrag={() => report('drag')}>
    <Drawer.Portal>
      <Drawer.Overlay style={{ position: 'fixed', inset: 0 }} />
      <Drawer.Content style={{ position: 'fixed', inset: 'auto 0 0' }} aria-describedby={undefined}>
        <Drawer.Title>A game</Drawer.Title>
        {children}
      </Drawer.Content>
    </Drawer.Portal>
  </Drawer.Root>
);
